import { Box } from 'ink';
import { Fragment, type ReactNode } from 'react';
import { sum } from '#core/base/collections';
import { span } from '#core/format/lines';
import { Pane, usePane } from '../context';
import { Lines } from './lines';

export interface Side {
  content: ReactNode;
  /** Its part of the width, against the shares of the others. By default 1. */
  share?: number;
}

const RULE = [span('│', 'muted')];

/** Whole cells that add up to `width`. */
function widthsOf(shares: readonly number[], width: number): number[] {
  const edge = (place: number) => Math.round((width * sum(shares.slice(0, place))) / sum(shares));
  return shares.map((_, place) => edge(place + 1) - edge(place));
}

/** Panes from left to right, with a rule between them. All draw and read, and the one at `focus` hears the keys. */
export function SideBySide({ sides, focus = 0 }: { sides: readonly Side[]; focus?: number }) {
  const { width, height } = usePane();
  const widths = widthsOf(
    sides.map(({ share = 1 }) => share),
    width - (sides.length - 1),
  );
  return (
    <Box flexShrink={0}>
      {sides.map(({ content }, place) => (
        <Fragment key={place}>
          {place > 0 && (
            <Box flexDirection="column" width={1} flexShrink={0}>
              <Lines lines={Array.from({ length: height }, () => RULE)} />
            </Box>
          )}
          <Box flexDirection="column" width={widths[place]} flexShrink={0}>
            <Pane width={widths[place]} hearsKeys={place === focus}>
              {content}
            </Pane>
          </Box>
        </Fragment>
      ))}
    </Box>
  );
}
