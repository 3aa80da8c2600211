import { Option } from 'commander';
import { addExamples, addHelpSection } from '../help';
import type { OwnCommand } from '../own-command';
import type { OpenOptions } from './cluster/open';

export default {
  summary: 'Clusters, with their health and capacity',
  define(command, context) {
    const open = command
      .command('open')
      .description("Open a cluster's own web interface")
      .argument('<cluster>', 'A name or id, a deep link, or the sign-in address that a cluster redirected to')
      .option('--path <path>', 'The page on the cluster (default: /)')
      .addOption(
        new Option('--federated', 'Use federated login, whatever its feature flag says').conflicts([
          'deepLink',
          'download',
          'address',
        ]),
      )
      .option('--deep-link', "Use a link through the console's landing page")
      .option('--download', 'The path is a file to download; implies --deep-link')
      .option('--address <host>', 'Reach the cluster at this host or IP address; implies --deep-link')
      .option('--no-browser', 'Only print the address');
    addHelpSection(
      open,
      'Signing in',
      'Where federated login is on, the browser arrives signed in. Otherwise, or with no browser on this machine, you get a deep link, which works anywhere.',
    );
    addExamples(open, [
      'cluster open london-01 --deep-link',
      'cluster open london-01 --path /web/bin/index.html --no-browser',
    ]).action(async (given: string, options: OpenOptions) => {
      await (await import('./cluster/open')).openCluster(context, given, options);
    });
  },
} satisfies OwnCommand;
