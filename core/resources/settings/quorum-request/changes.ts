import { present } from '#core/base/collections';
import { bool, named, str, type Data } from '#core/model';
import { describeDefinition, differences } from '#core/resources/data-protection/sla/compare';
import { definitionOf, namesIn, wholeSlaShape } from '#core/resources/data-protection/sla/read';
import { namesOf } from '../people/shared';
import { otherLines, otherShapes } from './other-changes';

const entry = { attribute: str, oldValue: str, newValue: str };
const pair = { requestedAction: str, sourceClusterName: str, targetClusterName: str };

export const templateShape = {
  __typename: str,
  '... on StandardTprReqChangesTemplate': { entries: [entry] },
  '... on CategorizedTprReqChangesTemplate': {
    'categories: entries': [{ categoryName: str, entries: [entry] }],
  },
  '... on AssignRoleReqChangesTemplate': {
    oldRoles: [named],
    newRoles: [named],
    usersWithRoles: [{ user: { email: str } }],
    groupsWithRoles: [{ group: { groupName: str } }],
  },
  '... on ManageUserTprReqChangesTemplate': { users: [{ email: str }], groups: [{ groupName: str }] },
  '... on DeleteSnapshotsTprReqChangesTemplate': {
    snapshotInfos: [{ snapshotId: str, snapshotDate: str }],
    snapshotLocations: [{ name: str }],
  },
  '... on EditSlaTprReqChangesTemplate': {
    oldSlaSummary: wholeSlaShape,
    newSlaSummary: wholeSlaShape,
    shouldApplyToExistingSnapshots: bool,
    shouldApplyToNonPolicySnapshots: bool,
  },
  '... on DeleteReplicationPairTprReqChangesTemplate': pair,
  '... on PauseReplicationTprReqChangesTemplate': pair,
  '... on CloudArchivalLocationTprReqChangesTemplate': { requestedAction: str, name: str },
  '... on AirGappedTprReqChangesTemplate': { requestedAction: str },
  ...otherShapes,
};

type Template = Data<typeof templateShape>;

/** Whether rsctl reads this kind of change. */
export const isShown = (template: Template | null | undefined) =>
  `... on ${template?.__typename}` in templateShape;

const line = (label: string, values: (string | null | undefined)[]) =>
  present(values).length > 0 && `${label}: ${present(values).join(', ')}`;
const entryLine = ({ attribute, oldValue, newValue }: Data<typeof entry>) =>
  `${attribute}: ${oldValue || 'none'} -> ${newValue || 'none'}`;

function slaLines(template: Template): string[] {
  const { oldSlaSummary: before, newSlaSummary: after } = template;
  if (!after) return [];
  const names = new Map(namesIn([before, after]));
  const changes = before
    ? differences(definitionOf(before), definitionOf(after), names)
    : describeDefinition(definitionOf(after), names);
  return present([
    ...Object.entries(changes).map(([label, text]) => line(label, [text])),
    !!template.shouldApplyToExistingSnapshots && 'Applies to existing snapshots',
    !!template.shouldApplyToNonPolicySnapshots && 'Applies to on-demand and downloaded snapshots',
  ]);
}

export function changesOf(template: Template | null | undefined): string[] {
  if (!template) return [];
  const users = [...present(template.users), ...present(template.usersWithRoles).map((one) => one.user)];
  const groups = [...present(template.groups), ...present(template.groupsWithRoles).map((one) => one.group)];
  const rolesIn = (roles: Template['oldRoles']) => namesOf(roles).join(', ');
  return present([
    line('Action', [template.requestedAction]),
    line('Location', [template.name]),
    line('Source', [template.sourceClusterName]),
    line('Target', [template.targetClusterName]),
    ...present(template.entries).map(entryLine),
    ...present(template.categories).flatMap(({ categoryName, entries }) =>
      present(entries).map((one) => `${categoryName}, ${entryLine(one)}`),
    ),
    line(
      'Users',
      users.map((user) => user?.email),
    ),
    line(
      'Groups',
      groups.map((group) => group?.groupName),
    ),
    !!template.newRoles &&
      entryLine({
        attribute: 'Roles',
        oldValue: rolesIn(template.oldRoles),
        newValue: rolesIn(template.newRoles),
      }),
    ...present(template.snapshotInfos).map((one) => line('Snapshot', [one.snapshotDate, one.snapshotId])),
    line('Locations', namesOf(template.snapshotLocations)),
    ...slaLines(template),
    ...otherLines(template),
  ]);
}
