import { Argument } from 'commander';
import { defineEnum } from '#core/enums/enum';
import { offering } from '../offers';
import { SCRIPTS } from '../completion/scripts';
import { addExamples, addHelpSection } from '../help';
import type { OwnCommand } from '../own-command';

const shell = defineEnum('shell', { bash: {}, zsh: {}, fish: {}, powershell: { also: ['pwsh'] } });

const SETUP = [
  'bash: source <(rsctl completion bash)',
  'zsh, after compinit: source <(rsctl completion zsh)',
  'fish: rsctl completion fish | source',
  'PowerShell: rsctl completion powershell | Out-String | Invoke-Expression',
];

export default {
  summary: 'Print the completion script for your shell',
  define(command, context) {
    addHelpSection(command, "In your shell's start-up file", SETUP.join('\n'));
    addExamples(command, ['completion bash'])
      .addArgument(offering(new Argument('<shell>', shell.keys.join(', ')), shell.keys))
      .action((name: string) => context.out.write(SCRIPTS[shell.parse(name)]));
  },
} satisfies OwnCommand;
