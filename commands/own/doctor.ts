import { addExamples } from '../help';
import type { OwnCommand } from '../own-command';
import type { DoctorFlags } from './doctor/run';

export default {
  summary: 'Check this machine, the sign-in and, with --api, every read',
  define(command, context) {
    command
      .option('--api', 'Also send every read that rsctl knows. Nothing is changed')
      .option('--schema <file>', 'With --api: the schema that tells what is deprecated, or set RSCTL_SCHEMA')
      .option('--report <file>', 'Also write the findings, with no name, id, address or secret');
    addExamples(command, ['doctor', 'doctor --report doctor.json']).action(async (flags: DoctorFlags) => {
      await (await import('./doctor/run')).runDoctor(context, flags);
    });
  },
} satisfies OwnCommand;
