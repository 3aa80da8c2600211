import { usageError } from '#core/base/errors';
import { defineEnum, type InputOf } from '#core/model';
import type { Integration } from './read';

export const alertSeverity = defineEnum('alert severity', {
  INFORMATIONAL: {},
  LOW: {},
  MEDIUM: {},
  HIGH: {},
  CRITICAL: {},
});

export const MIN_SEVERITY = {
  type: 'choice',
  of: alertSeverity,
  help: 'CrowdStrike and Defender: take in only alerts of at least this severity',
} as const;

export const takesAlerts = (type: string) => type === 'CROWD_STRIKE' || type === 'MICROSOFT_DEFENDER';

export const minSeverityOf = ({ settings }: Integration) =>
  (settings?.crowdStrike ?? settings?.microsoftDefender)?.minSeverity?.replace(/^.*_SEVERITY_/, '');

export function alertSettings(
  type: string,
  least: (typeof alertSeverity.keys)[number] | undefined,
): InputOf<'IntegrationSettingsInput'> | undefined {
  if (!least) return undefined;
  if (!takesAlerts(type))
    throw usageError('--min-severity applies only to CrowdStrike and Microsoft Defender.');
  if (type === 'CROWD_STRIKE') return { crowdStrike: { minSeverity: `CROWDSTRIKE_SEVERITY_${least}` } };
  if (least === 'CRITICAL') throw usageError("--min-severity: Microsoft Defender's highest is high.");
  return { microsoftDefender: { minSeverity: `DEFENDER_SEVERITY_${least}` } };
}
