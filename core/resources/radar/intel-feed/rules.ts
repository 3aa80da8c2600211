import { countOf } from '#core/base/text';
import { change, defineAction } from '#core/model';
import { updateStatus } from './actions';
import { allFeeds, idOf, type Feed } from './queries';

function switchRules(disables: boolean, summary: string, example: string) {
  const verb = disables ? 'Disable' : 'Enable';
  const leftIn = (feed?: Feed) => feed?.feedStats?.[disables ? 'activeYaraRules' : 'notEnabledYaraRules'];
  return defineAction<Feed>()({
    summary,
    examples: [example],
    risk: disables ? 'disruptive' : 'reversible',
    access: 'intelFeeds',
    plan(_session, feed) {
      const [providerId, count] = [idOf(feed), leftIn(feed)];
      if (count === 0) return { unchanged: `It has no ${disables ? 'active' : 'disabled'} YARA rules.` };
      const rules = `${count ? countOf(count, 'YARA rule') : 'the YARA rules'} of "${feed.providerInfo?.name}"`;
      const iocProviderWithThreatFeedType = { providerId, type: 'YARA' } as const;
      return change(
        updateStatus,
        { input: [{ operation: disables ? 'DISABLE' : 'ENABLE', iocProviderWithThreatFeedType }] },
        {
          summary: `${verb} ${rules}`,
          warnings: disables ? ['Threat monitoring will no longer look for what only they find.'] : [],
          verify: {
            async shows(after) {
              const left = leftIn((await allFeeds(after)).find((one) => idOf(one) === providerId));
              if (left === 0) return { message: `${verb}d ${rules}.` };
              // A rule that Rubrik has disabled cannot be enabled.
              const isPartly = !disables && left && count && left < count;
              return !!isPartly && { message: `Enabled ${count - left}; ${left} stay disabled.` };
            },
            lookWith: `intel-feed iocs ${providerId} --type yara`,
          },
        },
      );
    },
  });
}

export const disableRules = switchRules(
  true,
  "Stop matching all of a feed's YARA rules",
  'intel-feed disable-yara "Rubrik Threat Intelligence" --yes',
);

export const enableRules = switchRules(
  false,
  "Match a feed's YARA rules again",
  'intel-feed disable-yara "Rubrik Threat Intelligence" --yes && rsctl intel-feed enable-yara "Rubrik Threat Intelligence"',
);
