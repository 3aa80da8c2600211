import { useMemo, useState, type ReactNode } from 'react';
import { heading } from '#core/format/lines';
import type { Item } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import { useApp } from '#tui/app/context';
import { usePane } from '#tui/kit/context';
import { HeadedMenu } from '#tui/kit/widgets/headed-menu';
import { indent, paragraph } from '#tui/kit/widgets/lines';
import { namesOf, sortOut, type Offer } from './offers';

const MOST_REASONS = 4;

interface Props {
  subject: Resource;
  offer: Offer;
  items: readonly Item[];
  children: (taken: readonly Item[]) => ReactNode;
}

/** Where an action refuses some of the marked rows: says which, and asks before it goes on with the others. */
export function LeftOut({ subject, offer: { action, label }, items, children }: Props) {
  const app = useApp();
  const { t } = app.session.display;
  const { width } = usePane();
  const { taken, reasons } = useMemo(
    () => sortOut(app, subject, action, items),
    [app, subject, action, items],
  );
  const [isAgreed, setAgreed] = useState(false);
  if (reasons.length === 0) return children(items);
  if (isAgreed) return children(taken);
  const title = t('{action} leaves out {count} of {total}', {
    action: label,
    count: reasons.length,
    total: items.length,
  });
  const more = reasons.length - MOST_REASONS;
  const told = [
    ...reasons.slice(0, MOST_REASONS),
    ...(more > 0 ? [t('And {count} more.', { count: more })] : []),
  ];
  return (
    <HeadedMenu
      head={[indent([heading(title)]), [], ...told.flatMap((text) => paragraph(text, width, 'warning')), []]}
      items={[
        {
          id: 'go-on',
          label: t('Go on with the other {count}', { count: taken.length }),
          note: namesOf(taken),
        },
      ]}
      onChoose={() => setAgreed(true)}
    />
  );
}
