/** A place that is chosen by name among the type's `destinations`. `kind` is the key of both. */
export const destination = (kind: string, help: string) =>
  ({ type: 'reference', to: 'destination', perTarget: { kind }, isPlace: true, help }) as const;

// Below are the options that several types share. Within one verb, a flag is declared once.

export const host = destination('host', 'The host, cluster or server to put it on');

export const datastore = {
  ...destination('datastore', 'The datastore or container for the disks'),
  narrowBy: { host: 'host' },
} as const;

export const name = { type: 'text', isPlace: true, isUnique: true, help: 'The name of the copy' } as const;

export const path = {
  type: 'text',
  isPlace: true,
  isUnique: true,
  help: "The folder on the host for the copy's files",
} as const;

export const powerOnOriginal = {
  type: 'boolean',
  negatable: true,
  help: 'Start it afterwards (default: yes)',
} as const;

export const powerOn = {
  type: 'boolean',
  negatable: true,
  help: 'Start the copy (default: a VM stays off)',
  warning: 'A running copy on the same network may clash with the original.',
} as const;

export const network = {
  type: 'boolean',
  negatable: true,
  help: 'Connect the copy to the network (default: yes)',
} as const;

export const item = {
  type: 'text',
  many: true,
  help: 'Only this part of it, such as a database, key or object',
} as const;

export const user = { type: 'text', help: 'The account to sign in with' } as const;

export const passwordFile = { type: 'secret', help: 'A file with the password' } as const;

export const overwrite = { type: 'boolean', help: 'Replace what is there already' } as const;

export const instance = destination('instance', 'The instance or server to put it on');

export const VM_COPY = { name, host, powerOn, network };

export const CLOUD_VM = {
  restore: { powerOn: powerOnOriginal },
  export: { name, powerOn },
  mount: { instance, item },
};

export const instant = {
  type: 'boolean',
  help: 'Replace the VM at once with one that runs from the backup, as a live mount',
} as const;

export const DISK_MOUNT = {
  attachTo: { type: 'text', isPlace: true, help: 'Make no VM: attach the disks to this one, by name or id' },
  item,
} as const;
