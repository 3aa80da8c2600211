import { Component, useEffect, type ReactNode } from 'react';
import { asRsctlError, type RsctlError } from '#core/base/errors';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { noteFailure } from '#tui/kit/data/activity';
import { Lines, paragraph } from '#tui/kit/widgets/lines';
import { errorLines } from '#tui/kit/widgets/states';

const KEYS = defineKeys('Crashed screen', { retry: { keys: ['enter'], label: 'Try again', hint: true } });

function Crashed({ error, onRetry }: { error: RsctlError; onRetry: () => void }) {
  const { session } = useApp();
  const { display } = session;
  const { width } = usePane();
  useEffect(() => noteFailure(session, error), [session, error]);
  useKeys(KEYS, { retry: onRetry });
  const title = paragraph(display.t('This screen could not be drawn. The others still work.'), width);
  const way = paragraph(display.t('Esc goes back, and : goes anywhere else.'), width, 'muted');
  return <Lines lines={[[], ...title, [], ...errorLines(error, display, width), [], ...way]} />;
}

/** Keeps one broken screen from taking the UI, and the jobs that it follows, with it. */
export class Boundary extends Component<{ children: ReactNode }, { error?: RsctlError }> {
  override state: { error?: RsctlError } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error: asRsctlError(error) };
  }

  override render() {
    const { error } = this.state;
    return error ? (
      <Crashed error={error} onRetry={() => this.setState({ error: undefined })} />
    ) : (
      this.props.children
    );
  }
}
