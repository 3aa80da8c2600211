import { foldSpelling } from '#core/base/text';
import type { AccessRule, Conditions } from './rule';
import { conditionsOf } from './areas';
import { findFlag, type FlagName } from './flags';
import type { Grant, Standing } from './standing';
import { agreed, allowed, denied, every, some, unknown, type AccessVerdict } from './verdict';

export type Params = Readonly<Record<string, string | undefined>>;

const orList = (names: readonly string[]) => names.join(' or ');

/** Undefined for a grant on particular objects, which do not say what root they are under. */
function covers({ objectId = '' }: Grant, roots: readonly string[]): boolean | undefined {
  const id = foldSpelling(objectId);
  if (id === 'globalresource' || roots.some((root) => foldSpelling(root) === id)) return true;
  return /^[A-Z0-9_]+_ROOT$/.test(objectId) ? false : undefined;
}

function judgeOperations(
  standing: Standing,
  anyOf: readonly string[],
  roots?: readonly string[],
): AccessVerdict {
  if (standing.isOwner) return allowed('You own the account.');
  const needs = `Needs ${orList(anyOf)}${roots ? ` on ${orList(roots)}` : ''}`;
  const held = standing.grants.filter((grant) => anyOf.includes(grant.operation));
  const fit = held.find((grant) => !roots || covers(grant, roots));
  if (fit) return allowed(`Your role "${fit.role}" grants ${fit.operation}.`);
  if (standing.gap) return unknown(`${needs}. ${standing.gap}`);
  if (roots && held.some((grant) => covers(grant, roots) === undefined)) {
    return unknown(`${needs}. Your roles grant it on particular objects.`);
  }
  const isBeyondOrg = anyOf.every((operation) => orgHas(standing, operation) === false);
  return denied(`${needs}, which your roles${isBeyondOrg ? ' and your organization' : ''} lack.`);
}

/** Whether the organization, rather than the user, has been given an operation. */
export const orgHas = ({ org, orgOperations }: Standing, operation: string) =>
  org === 'global' || orgOperations?.includes(operation);

const fact = (holds: boolean | undefined, yes: string, need: string): AccessVerdict => {
  if (holds === undefined) return unknown(`${need}, and the console does not say.`);
  return holds ? allowed(yes) : denied(`${need}.`);
};

const stateOf = ({ flags }: Standing, name: FlagName) => findFlag(flags, name)?.isOn ?? undefined;

function verdictsOf(rule: Conditions, standing: Standing, params: Params): AccessVerdict[] {
  const { anyOf = [], allOf = [], roots, org, role, flags = {}, either = [], byFlag, byParam } = rule;
  const inner = (conditions: Conditions) => judge(conditions, standing, params);
  const flag = (name: FlagName) =>
    fact(stateOf(standing, name), `The flag ${name} is on.`, `Needs the flag ${name}`);

  const verdicts = allOf.map((operation) => judgeOperations(standing, [operation], roots));
  if (anyOf.length > 0) verdicts.push(judgeOperations(standing, anyOf, roots));
  if (rule.orgHas) {
    const what = `organization with ${rule.orgHas}`;
    verdicts.push(fact(orgHas(standing, rule.orgHas), `You are in an ${what}.`, `Needs an ${what}`));
  }
  if (org) {
    const what = org === 'global' ? 'the global organization' : 'a tenant organization';
    verdicts.push(fact(standing.org && standing.org === org, `You are in ${what}.`, `Needs ${what}`));
  }
  if (role === 'owner' || (role && standing.isOwner)) {
    verdicts.push(fact(standing.isOwner, 'You own the account.', 'Needs the account owner'));
  } else if (role) {
    verdicts.push(fact(standing.isAdmin, 'You are an administrator.', 'Needs an administrator or the owner'));
  }
  verdicts.push(...(flags.allOf ?? []).map(flag));
  if (flags.anyOf?.length) verdicts.push(some(flags.anyOf.map(flag)));
  if (either.length > 0) verdicts.push(some(either.map(inner)));
  if (byFlag) {
    const isOn = stateOf(standing, byFlag.flag);
    const rules = isOn === undefined ? [byFlag.on, byFlag.off] : [isOn ? byFlag.on : byFlag.off];
    verdicts.push(agreed(rules.map(inner), `It depends on the flag ${byFlag.flag}, which is not known.`));
  }
  if (byParam) {
    const { param, cases } = byParam;
    const chosen = Object.entries(cases).find(([value]) => value === params[param]?.toLowerCase());
    const rules = chosen ? [chosen[1]] : Object.values(cases);
    verdicts.push(agreed(rules.map(inner), `It depends on ${param}: ${orList(Object.keys(cases))}.`));
  }
  return verdicts;
}

export function judge(rule: AccessRule, standing: Standing, params: Params = {}): AccessVerdict {
  const verdict = every(verdictsOf(conditionsOf(rule), standing, params));
  return rule === 'onPremAdSetup' && verdict.answer === 'denied'
    ? denied(`No permissions to access OnPrem AD setup. ${verdict.reason}`)
    : verdict;
}

/** Every operation that a rule names. */
export function operationsOf(rule: AccessRule): string[] {
  const { anyOf = [], allOf = [], orgHas = [], either = [], byFlag, byParam } = conditionsOf(rule);
  const inner = [
    ...either,
    ...(byFlag ? [byFlag.on, byFlag.off] : []),
    ...Object.values(byParam?.cases ?? {}),
  ];
  return [...anyOf, ...allOf, ...[orgHas].flat(), ...inner.flatMap(operationsOf)];
}
