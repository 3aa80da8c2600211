import { useState } from 'react';
import { DAY } from '#core/base/clock';
import { parseTime } from '#core/base/dates/parse';
import { PRESETS } from '#core/base/dates/range';
import { resolveInputs } from '#core/engine/read/inputs';
import { asRsctlError, type RsctlError } from '#core/base/errors';
import type { Inputs, RawInputs } from '#core/model/input';
import { useApp } from '#tui/app/context';
import { Form } from './form';
import { Choice } from '#tui/kit/widgets/choice';

const OFFERED = ['1h', '24h', '7d', '30d', '90d', '12mo', 'all'] as const;
const RANGE_KEYS = ['since', 'until', 'on'];

export const hasTimeRange = (inputs: Inputs) => inputs.since?.type === 'time';

/** The entries that are about the range, or with `wanted` false all the others. */
const ofRange = <T,>(all: Readonly<Record<string, T>> = {}, wanted = true) =>
  Object.fromEntries(Object.entries(all).filter(([key]) => RANGE_KEYS.includes(key) === wanted));

interface Props {
  inputs: Inputs;
  filters: RawInputs | undefined;
  onSubmit: (filters: RawInputs) => void;
  onClose: () => void;
}

/** Replaces the range among a view's filters with a preset, or with dates that have been checked. */
export function TimeRange({ inputs, filters, onSubmit, onClose }: Props) {
  const { session } = useApp();
  const { t } = session.display;
  const [custom, setCustom] = useState<{ values: RawInputs; error?: RsctlError }>();
  const apply = (range: RawInputs) => onSubmit({ ...ofRange(filters, false), ...range });
  if (custom) {
    const check = (values: RawInputs) =>
      void resolveInputs(session, ofRange(inputs), values).then(
        () => apply(values),
        (error: unknown) => setCustom({ values, error: asRsctlError(error) }),
      );
    return (
      <Form
        key={custom.error && JSON.stringify(custom.values)}
        title={t('Time range')}
        submitLabel={t('Show')}
        inputs={ofRange(inputs)}
        initial={custom.values}
        error={custom.error}
        onSubmit={check}
        onCancel={onClose}
      />
    );
  }
  const { since } = inputs;
  const longest = (since?.type === 'time' ? (since.maxDays ?? Infinity) : Infinity) * DAY;
  const now = session.clock.now();
  const inForce = filters?.until || filters?.on ? 'custom' : (filters?.since ?? since?.default ?? 'all');
  const items = [...OFFERED.filter((id) => now - parseTime(id, now) <= longest), 'custom' as const].map(
    (id) => ({
      id,
      label: t(PRESETS[id]),
      note: id === inForce ? t('chosen') : '',
    }),
  );
  const choose = ({ id }: { id: string }) =>
    id === 'custom' ? setCustom({ values: ofRange(filters) }) : apply({ since: id });
  return <Choice title={t('Time range')} items={items} onChoose={choose} onClose={onClose} />;
}
