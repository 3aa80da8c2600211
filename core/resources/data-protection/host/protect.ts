import { SECOND } from '#core/base/clock';
import { RsctlError } from '#core/base/errors';
import { defineUntargetedAction, flow, noun, type Session } from '#core/model';
import type { PlannedChange, Stage } from '#core/model/action';
import { toWorkload } from '#core/workloads/workload';
import { assignment } from '../fileset/assign';
import { creation } from '../fileset/create';
import { filesetOn } from '../fileset/read';
import { assertFits, TEMPLATE } from '../fileset/templates';
import type { Sla } from '../sla';
import { slaFitting } from '../sla/assign';
import { protectionWarnings } from '../sla/warnings';
import { findHost, hostnamesOf, isConnected, registration, registrationInputs } from './register';

const POLL = 5 * SECOND;
const MOST_POLLS = 24;

export const protect = defineUntargetedAction({
  summary: 'Register hosts, give each a fileset and protect it, leaving out what is already done',
  examples: [
    'host protect files-04.acme.example --cluster london-01 --os linux --template system-files --sla Gold --yes',
  ],
  risk: 'reversible',
  access: 'dataSourceSetup',
  inputs: {
    ...registrationInputs,
    os: { ...registrationInputs.os, required: true },
    template: {
      type: 'reference',
      to: TEMPLATE,
      required: true,
      narrowBy: { cluster: 'cluster', os: 'os' },
      headers: ['Fileset', 'Fileset Template'],
      help: 'The fileset template, which says what to back up',
    },
    sla: {
      type: 'reference',
      to: noun<Sla>('sla'),
      required: true,
      headers: ['SLA Domain', 'SLA Name'],
      help: 'The SLA domain',
    },
  },
  isRepeatable: ({ hostname }) => hostname === undefined,
  async plan(session, given) {
    const { cluster, os, template, sla } = given;
    const isWindows = os === 'HOST_REGISTER_OS_TYPE_WINDOWS';

    function stagesFor(name: string): Stage[] {
      // Each stage reads what it needs, since an earlier one's reply may have been lost.
      async function hostNow(reading: Session) {
        const host = await findHost(reading, name, cluster);
        if (host?.id) return { ...host, id: host.id };
        throw new RsctlError('failed', `${cluster.name} does not list ${name}.`);
      }
      return [
        {
          summary: 'Register the host',
          plan: async (planning) =>
            (await findHost(planning, name, cluster))
              ? { unchanged: 'Already registered.' }
              : registration(name, given, (host) => host !== undefined),
        },
        {
          summary: 'Wait for its agent',
          ifCutOff: 'repeat',
          async plan(planning) {
            const host = await hostNow(planning);
            if (isConnected(host) || (await filesetOn(planning, host.id, template.id)))
              return { unchanged: 'Connected.' };
            return {
              summary: `Wait for the agent on ${name}`,
              async apply(running) {
                for (let polls = 0; polls < MOST_POLLS; polls++) {
                  if (isConnected(await hostNow(running))) return {};
                  await running.clock.sleep(POLL, running.signal);
                }
                return {
                  pending: true,
                  message: `${name} is registered, but its agent has not connected. Look with: rsctl host test ${host.id}`,
                };
              },
            };
          },
        },
        {
          summary: `Give it the fileset ${template.name}`,
          plan: async (planning) => creation(planning, await hostNow(planning), template),
        },
        {
          summary: `Assign ${sla.name}`,
          async plan(planning) {
            const { id } = await hostNow(planning);
            const fileset = await filesetOn(planning, id, template.id);
            if (!fileset) throw new RsctlError('failed', `The console does not list the fileset on ${name}.`);
            return assignment(fileset, sla, { hostId: id }, (after) => filesetOn(after, id, template.id));
          },
        },
      ];
    }

    const planned: PlannedChange[] = [];
    for (const name of hostnamesOf(given)) {
      // What would stop a later stage is found before the host is registered.
      assertFits(template, { name, cluster, isWindows });
      const fileset = toWorkload(
        { name, cluster, objectType: isWindows ? 'WindowsFileset' : 'LinuxFileset' },
        {},
      );
      const warnings = protectionWarnings(await slaFitting(session, sla, fileset), fileset);
      const spec = {
        summary: `Protect ${name} with ${template.name} and ${sla.name}`,
        target: { id: null, name },
        facts: { Cluster: cluster.name },
        warnings,
        risk: warnings.length > 0 ? ('disruptive' as const) : undefined,
      };
      planned.push(await flow(session, spec, stagesFor(name)));
    }
    return planned;
  },
});
