import { defineEnum } from '#core/model';
import type { Values } from '#core/model/input';
import { refuseUnless, showsAll } from '../shared/edits';
import type { Template } from './templates';

const onError = defineEnum('handling of a script error', { ABORT: {}, CONTINUE: {} });

export const content = {
  include: { type: 'text', many: true, replaces: true, help: 'A path or pattern to back up' },
  exclude: { type: 'text', many: true, replaces: true, help: 'A path or pattern to leave out, or none' },
  except: {
    type: 'text',
    many: true,
    replaces: true,
    help: 'A path or pattern to back up although it is excluded, or none',
  },
  preScript: { type: 'text', help: 'The script that the host runs before a backup, or none' },
  postScript: { type: 'text', help: 'The script that the host runs after a backup, or none' },
  onScriptError: { type: 'choice', of: onError, help: 'What becomes of the backup when a script fails' },
  scriptTimeout: { type: 'integer', min: 1, help: 'After how many seconds a script is stopped' },
  networkMounts: { type: 'boolean', negatable: true, help: 'Unix: also back up mounted network shares' },
  hiddenFolders: {
    type: 'boolean',
    negatable: true,
    help: 'Unix and shares: also back up hidden folders on shares',
  },
  vss: { type: 'boolean', negatable: true, help: 'Windows: read the files from a VSS snapshot' },
} as const;

const pathsOf = (given?: string[]) => (given?.join() === 'none' ? [] : given);
const scriptOf = (given?: string) => (given === 'none' ? '' : given);

export const definitionOf = (given: Values<typeof content>) => ({
  includes: given.include,
  excludes: pathsOf(given.exclude),
  exceptions: pathsOf(given.except),
  preBackupScript: scriptOf(given.preScript),
  postBackupScript: scriptOf(given.postScript),
  backupScriptErrorHandling: given.onScriptError?.toLowerCase(),
});

const yesNo = (value?: boolean) => (value === undefined ? undefined : value ? 'yes' : 'no');

export const factsOf = (given: Values<typeof content>) => ({
  Includes: given.include?.join(', '),
  Excludes: given.exclude?.join(', '),
  Exceptions: given.except?.join(', '),
  'Script before': given.preScript,
  'Script after': given.postScript,
  'If a script fails': given.onScriptError?.toLowerCase(),
  'Script timeout': given.scriptTimeout ? `${given.scriptTimeout} s` : undefined,
  'Network mounts': yesNo(given.networkMounts),
  'Hidden folders': yesNo(given.hiddenFolders),
  VSS: yesNo(given.vss),
});

export function matches(row: Template, given: Values<typeof content>) {
  const asked = {
    ...definitionOf(given),
    allowBackupNetworkMounts: given.networkMounts,
    allowBackupHiddenFoldersInNetworkMounts: given.hiddenFolders,
  };
  return showsAll((Object.keys(asked) as (keyof typeof asked)[]).map((key) => [asked[key], row[key]]));
}

/** The options that can be read go back as they are, since the three travel as one. */
export function optionsOf(
  os: string,
  { networkMounts, hiddenFolders, vss }: Values<typeof content>,
  row: Template = {},
) {
  refuseUnless(os === 'WINDOWS', 'a Windows template', { vss });
  refuseUnless(os === 'UNIX', 'a Unix template', { networkMounts });
  refuseUnless(os !== 'WINDOWS', 'a template for Unix or for shares', { hiddenFolders });
  if ((networkMounts ?? hiddenFolders ?? vss) === undefined) return undefined;
  return {
    allowBackupNetworkMounts: networkMounts ?? row.allowBackupNetworkMounts,
    allowBackupHiddenFoldersInNetworkMounts: hiddenFolders ?? row.allowBackupHiddenFoldersInNetworkMounts,
    useWindowsVss: vss,
  };
}

/** Whether something is asked that the API does not give back. */
export const asksUnreadable = ({ vss, scriptTimeout }: Values<typeof content>) =>
  (vss ?? scriptTimeout) !== undefined;
