import { bar, fitLine, span } from '#core/format/lines';
import { formatCount } from '#core/format/units';
import type { Context } from '../context';

/** A bar on a terminal, and nothing in a log. The function takes how many are done. */
export function progressBar({ messages }: Context, label: string, total: number): (done: number) => void {
  const { writer } = messages;
  let shown = -1;
  return (done) => {
    const percent = Math.floor((100 * done) / total);
    if (total < 2 || !writer.canRedraw || percent === shown) return;
    shown = percent;
    const line = [
      ...bar(percent, 20, 'progress'),
      span(` ${label} ${formatCount(done)} of ${formatCount(total)}`),
    ];
    messages.transient(done < total ? [fitLine(line, writer.width - 1)] : []);
  };
}
