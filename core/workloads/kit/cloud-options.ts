import { destination, name } from './options';

export const account = destination('account', 'The cloud account, subscription or project to put it in');

export const region = { type: 'text', isPlace: true, help: 'The region to put it in' } as const;

export const zone = { type: 'text', isPlace: true, help: 'The availability zone to put it in' } as const;

export const sizeClass = { type: 'text', help: "The copy's instance class or disk type" } as const;

export const CLOUD_DISK = { restore: {}, export: { name, account, zone, class: sizeClass } };
