import { addExamples } from '../help';
import type { OwnCommand } from '../own-command';
import { printIdentity } from './auth/whoami';

export default {
  summary: 'Who you are, in which account and organization',
  define(command, context) {
    addExamples(command, ['whoami', 'whoami -o json']).action(() =>
      printIdentity(context, { withSource: false }),
    );
  },
} satisfies OwnCommand;
