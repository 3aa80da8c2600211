import { change, defineAction, defineResource, mutation, opaque } from '#core/model';
import { alerts, manage, set, settings, turnAlerts } from './anomaly-detection/alerts';
import { log, pipeline } from './anomaly-detection/log';
import { allScopes, ENTITY_TYPES, scopeKind, type Scope } from './anomaly-detection/scopes';

const update = mutation(
  'bulkUpdateRansomwareInvestigationStatus',
  { input: 'BulkUpdateRansomwareInvestigationEnabledInput!' },
  opaque,
);

function turn(enabled: boolean) {
  const word = enabled ? 'on' : 'off';
  const off = 'anomaly-detection disable london-01 --yes';
  return defineAction<Scope>()({
    summary: enabled ? 'Analyze the new snapshots of places' : 'Stop analyzing the new snapshots of places',
    examples: [enabled ? `${off} && rsctl anomaly-detection enable london-01` : off],
    risk: enabled ? 'reversible' : 'disruptive',
    access: manage,
    plan(_, { id, name, kind, enabled: was }) {
      if (was === enabled) return { unchanged: `Anomaly detection is already ${word}.` };
      const entities = [{ entityId: id ?? '', entityName: name, entityType: ENTITY_TYPES[kind] }];
      return change(
        update,
        { input: { entities, isRansomwareMonitoringEnabled: enabled } },
        {
          summary: `Turn anomaly detection ${word} for ${name}`,
          warnings: enabled ? [] : ['Ransomware in its new snapshots will go unnoticed.'],
          verify: {
            shows: async (after) =>
              (await allScopes(after)).find((one) => one.id === id)?.enabled === enabled,
            lookWith: 'anomaly-detection list',
          },
        },
      );
    },
  });
}

export default defineResource<Scope>()({
  name: 'anomaly-detection',
  title: 'Anomaly detection',
  room: 'radar',
  summary: 'Where snapshots are analyzed for ransomware, and what alerts',
  examples: ['anomaly-detection list', 'anomaly-detection get london-01'],
  access: 'radar',
  route: 'settings/radar',
  filters: { kind: { type: 'choice', of: scopeKind, many: true, help: 'Only this kind of place' } },
  list: async (session, { filters }) =>
    (await allScopes(session)).filter(({ kind }) => filters.kind?.includes(kind) ?? true),
  narrowBy: ['kind'],
  distinguishBy: ['kind'],
  fields: {
    id: (one) => one.id,
    name: (one) => one.name,
    kind: { kind: 'enum', of: scopeKind, value: (one) => one.kind },
    isEnabled: {
      kind: 'boolean',
      value: (one) => one.enabled,
      tone: (one) => (one.enabled ? 'success' : 'warning'),
    },
    isHealthy: { kind: 'boolean', value: (one) => one.isHealthy },
  },
  columns: ['name', 'kind', 'isEnabled', 'isHealthy'],
  views: { settings, alerts, log, pipeline },
  actions: {
    enable: turn(true),
    disable: turn(false),
    set,
    'enable-alerts': turnAlerts(true),
    'disable-alerts': turnAlerts(false),
  },
});
