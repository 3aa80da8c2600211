import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { bool, change, defineAction, defineEnum, defineResource, defineSummary, asSent } from '#core/model';
import { defineUntargetedAction, mutation, num, opaque, pagedQuery, query, str } from '#core/model';
import type { NodeOf, Session } from '#core/model';
import { listed } from '#core/resources/data-protection/cluster/addresses';
import { checkEntry } from './ip-allowlist/addresses';
import { given, requireSome } from './people/shared';

const mode = defineEnum('allowlist mode', { ALL_USERS: {}, LOCAL_USERS: {} }, 'WhitelistModeEnum');

const entries = pagedQuery(
  'ipWhitelistEntries',
  {},
  {
    id: num,
    ipCidr: str,
    description: str,
    containsCurrentIpAddress: bool,
    isGlobalEntry: bool,
    createdAt: str,
  },
);
const settings = query('ipWhitelistSettings', {}, { enabled: bool, mode: str, isInheritedFromGlobal: bool });
const addEntries = mutation('addIpWhitelistEntries', { input: 'AddIpWhitelistEntriesInput!' }, opaque);
const deleteEntries = mutation(
  'deleteIpWhitelistEntries',
  { input: 'DeleteIpWhitelistEntriesInput!' },
  opaque,
);
const updateEntry = mutation('updateIpWhitelistEntry', { input: 'UpdateIpWhitelistEntryInput!' }, opaque);
const setSettings = mutation('setIpWhitelistSetting', { input: 'SetIpWhitelistSettingInput!' }, opaque);

type Entry = NodeOf<typeof entries>;

async function read({ api }: Session) {
  const whole = api.with({ complete: true });
  const [state, all] = await Promise.all([whole.send(settings, {}), whole.all(entries, {})]);
  if (!state) throw new RsctlError('failed', "The console did not send the allowlist's settings.");
  return { ...state, all, mine: all.filter((entry) => entry.containsCurrentIpAddress) };
}

type Allowlist = Awaited<ReturnType<typeof read>>;

const showing = (check: (now: Allowlist) => boolean) => ({
  shows: async (after: Session) => check(await read(after)),
  lookWith: 'ip-allowlist list',
});
const addressesOf = (some: Entry[]) => some.map(({ ipCidr }) => ipCidr).join(', ') || 'none';
const has = ({ all }: Allowlist, address: string) =>
  all.some(({ ipCidr }) =>
    [address, `${address}/${address.includes(':') ? 128 : 32}`].includes(ipCidr ?? ''),
  );

const target = { id: null, name: 'IP allowlist' };
const allowLockout = { type: 'boolean', help: 'Go ahead even if it shuts out your own address' } as const;
const lockoutError = (why: string) =>
  usageError(
    `${why}, so this could lock you out.`,
    'Add an entry for your address first, or give --allow-lockout.',
  );

const add = defineUntargetedAction({
  summary: 'Allow addresses, subnets or ranges',
  examples: ['ip-allowlist add 192.0.2.0/28 --description branch --yes'],
  risk: 'disruptive',
  access: 'securityPolicyManage',
  inputs: {
    address: {
      type: 'text',
      many: true,
      required: true,
      positional: true,
      help: 'An address, subnet or range',
    },
    description: { type: 'text', help: 'Whose they are' },
  },
  async plan(session, { address, description }) {
    const asked = listed(address).map(checkEntry);
    const old = await read(session);
    const fresh = asked.filter((one) => !has(old, one));
    if (fresh.length === 0) return { unchanged: 'Already on the list.', target };
    return change(
      addEntries,
      { input: { ipInfos: fresh.map((ipCidr) => ({ ipCidr, description })) } },
      {
        summary: `Allow ${fresh.join(', ')}`,
        target,
        warnings: present([
          fresh.some((one) => one.endsWith('/0')) && 'A /0 subnet allows every address.',
          !old.enabled && 'The allowlist is off, so it has no effect yet.',
        ]),
        verify: showing((now) => fresh.every((one) => has(now, one))),
      },
    );
  },
});

// One at a time: two entries that both hold the caller would each look safe to remove.
const remove = defineAction<Entry>()({
  summary: 'Remove an entry',
  examples: ['ip-allowlist remove 198.51.100.0/24 --yes'],
  risk: 'disruptive',
  access: 'securityPolicyManage',
  targets: 'one',
  inputs: { allowLockout },
  async plan(session, { id, ipCidr, description }, inputs) {
    const { enabled, mine } = await read(session);
    const isLastWayIn = mine.length > 0 && mine.every((entry) => entry.id === id);
    const why = 'No other entry holds your address';
    if (isLastWayIn && enabled !== false && !inputs.allowLockout) throw lockoutError(why);
    return change(
      deleteEntries,
      { input: { targetEntryIds: [id] } },
      {
        summary: `Remove ${ipCidr} from the IP allowlist`,
        risk: isLastWayIn && enabled !== false ? 'destructive' : 'disruptive',
        facts: { Description: description || undefined },
        warnings: isLastWayIn ? [`${why}: while the allowlist is on, you may be locked out.`] : [],
        verify: showing(({ all }) => !all.some((entry) => entry.id === id)),
      },
    );
  },
});

const edit = defineAction<Entry>()({
  summary: "Change an entry's addresses or description",
  examples: ['ip-allowlist edit 198.51.100.0/24 --address 198.51.100.0/25 --yes'],
  risk: 'destructive',
  access: 'securityPolicyManage',
  targets: 'one',
  inputs: {
    address: { type: 'text', help: 'An address, subnet or range' },
    description: { type: 'text', help: 'Whose they are' },
    allowLockout,
  },
  async plan(session, { id, ipCidr, description }, inputs) {
    requireSome({ address: inputs.address, description: inputs.description });
    const newIpCidr =
      inputs.address === undefined ? given(ipCidr, 'its address') : checkEntry(inputs.address);
    const newDescription = inputs.description ?? description ?? '';
    const { enabled, mine } = await read(session);
    const mayShutOut = newIpCidr !== ipCidr && enabled !== false;
    const isLastWayIn = mine.length > 0 && mine.every((entry) => entry.id === id);
    // The console says which entries hold the caller, but not what the caller's address is.
    if (mayShutOut && isLastWayIn && !inputs.allowLockout)
      throw lockoutError('No other entry holds your address');
    return change(
      updateEntry,
      { input: { targetEntryId: id, newIpCidr, newDescription } },
      {
        summary: `Change the entry ${ipCidr}`,
        risk: mayShutOut ? 'destructive' : 'disruptive',
        facts: { Addresses: newIpCidr, Description: newDescription || undefined },
        warnings: present([
          mayShutOut && 'Any address that it no longer holds is locked out.',
          newIpCidr.endsWith('/0') && 'A /0 subnet allows every address.',
        ]),
        verify: showing((now) =>
          has(
            {
              ...now,
              all: now.all.filter((one) => one.id === id && (one.description ?? '') === newDescription),
            },
            newIpCidr,
          ),
        ),
      },
    );
  },
});

const enable = defineUntargetedAction({
  summary: 'Shut out every address that is not listed',
  examples: ['ip-allowlist enable --yes'],
  risk: 'destructive',
  access: 'securityPolicyManage',
  inputs: { mode: { type: 'choice', of: mode, help: 'Whom it binds (default: as it is now)' }, allowLockout },
  async plan(session, inputs) {
    const old = await read(session);
    const next = inputs.mode ?? old.mode;
    if (old.enabled && next === old.mode) return { unchanged: 'It is already on.', target };
    const why = 'No entry holds your address';
    if (old.mine.length === 0 && !inputs.allowLockout) throw lockoutError(why);
    return change(
      setSettings,
      { input: { isIpWhitelistEnabled: true, mode: asSent(next) } },
      {
        summary: 'Turn on the IP allowlist',
        target,
        facts: {
          Mode: next && mode.describe(next).label,
          Allowed: addressesOf(old.all),
          'Your address is in': addressesOf(old.mine),
        },
        warnings: present([
          old.mine.length === 0 && `${why}: you may be locked out.`,
          'People and scripts at any other address will be locked out.',
        ]),
        verify: showing((now) => now.enabled === true && now.mode === next),
      },
    );
  },
});

const disable = defineUntargetedAction({
  summary: 'Let every address in, and keep the entries',
  examples: ['ip-allowlist enable --yes && rsctl ip-allowlist disable --yes'],
  risk: 'disruptive',
  access: 'securityPolicyManage',
  async plan(session) {
    const old = await read(session);
    if (old.enabled === false) return { unchanged: 'It is already off.', target };
    return change(
      setSettings,
      { input: { isIpWhitelistEnabled: false, mode: asSent(old.mode) } },
      {
        summary: 'Turn off the IP allowlist',
        target,
        warnings: ['The console will accept sign-ins from any address.'],
        verify: showing((now) => now.enabled === false),
      },
    );
  },
});

export default defineResource<Entry>()({
  name: 'ip-allowlist',
  title: 'IP allowlist',
  room: 'settings',
  summary: 'Addresses that may reach the console',
  examples: ['ip-allowlist list', 'ip-allowlist get 203.0.113.0/24'],
  access: 'securityPolicy',
  route: 'settings/security/ip_allowlist',
  isId: (text) => /^\d+$/.test(text),
  list: ({ api }) => api.pages(entries, {}),
  fields: {
    id: (entry) => entry.id?.toString(),
    name: { label: 'Address', value: (entry) => entry.ipCidr },
    description: (entry) => entry.description || null,
    hasYourAddress: { kind: 'boolean', value: (entry) => entry.containsCurrentIpAddress },
    isInherited: { kind: 'boolean', value: (entry) => entry.isGlobalEntry },
    createdAt: { kind: 'time', value: (entry) => entry.createdAt },
  },
  columns: ['name', 'description', 'hasYourAddress', 'createdAt'],
  views: {
    status: defineSummary<Allowlist>()({
      summary: 'Whether the allowlist is on, and lets you in',
      examples: ['ip-allowlist status'],
      access: 'securityPolicy',
      load: (session) => read(session),
      fields: {
        isEnabled: { kind: 'boolean', value: (list) => list.enabled },
        mode: { kind: 'enum', of: mode, value: (list) => list.mode },
        isInherited: { kind: 'boolean', value: (list) => list.isInheritedFromGlobal },
        entries: { kind: 'number', value: (list) => list.all.length },
        hasYourAddress: { kind: 'boolean', value: (list) => list.mine.length > 0 },
      },
    }),
  },
  actions: { add, edit, remove, enable, disable },
});
