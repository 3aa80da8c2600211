import { table, type Session } from '#core/model';
import { recoveryKind } from '../shared/enums';
import { destinationOf, membersIn, namesOf, networkOf, postScriptOf, type Settings } from './settings';

export async function membersOf(session: Session, all: Settings[]) {
  const names = await namesOf(session, all);
  return membersIn(all).map((member) => ({
    ...member,
    name: names.find(({ id }) => id === member.workloadId)?.name,
  }));
}

export interface WithMembers {
  members?: Awaited<ReturnType<typeof membersOf>>;
}

export const settingsTable = table((row: WithMembers) => row.members, {
  workload: (member) => member.name ?? member.workloadId,
  type: { kind: 'enum', of: recoveryKind, value: (member) => member.recoveryType },
  destination: destinationOf,
  priority: { kind: 'number', value: (member) => member.bootPriority },
  network: networkOf,
  postScript: postScriptOf,
  workloadId: (member) => member.workloadId,
});
