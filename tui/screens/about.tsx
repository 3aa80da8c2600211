import { readIdentity } from '#core/accounts/identity';
import { heading, span } from '#core/format/lines';
import { fit } from '#core/format/width';
import { VERSION } from '#core/base/version';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { indent, paragraph } from '#tui/kit/widgets/lines';
import { Scroller } from '#tui/kit/widgets/scroller';
import { errorLines } from '#tui/kit/widgets/states';
import type { Screen } from './screen';

function About() {
  const { display, origin, signIn, readOnly } = useApp().session;
  const { t } = display;
  const { width } = usePane();
  const { value: identity, error } = useLoad(readIdentity);
  const facts = [
    [t('Console'), origin],
    [t('Account'), identity?.account],
    [t('Organization'), identity?.org],
    [t('User'), identity?.user],
    [t('Signed in by'), `${signIn.method} (${signIn.source})`],
    [t('Read-only'), readOnly ? t('Yes') : t('No')],
  ];
  const lines = [
    indent([heading(`rsctl ${VERSION}`)]),
    ...paragraph(t('An unofficial terminal for Rubrik Security Cloud.'), width, 'muted'),
    [],
    ...facts.flatMap(([label, value]) =>
      value ? [indent([span(fit(label ?? '', 18), 'muted'), span(value)])] : [],
    ),
    ...(error ? [[], ...errorLines(error, display, width)] : []),
  ];
  return <Scroller lines={lines} />;
}

export const aboutScreen: Screen = {
  title: (_, { session }) => session.display.t('About'),
  Component: About,
};
