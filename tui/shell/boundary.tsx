import { Component, type ReactNode } from 'react';
import { asRsctlError, type RsctlError } from '#core/errors';
import { useDisplay, usePane } from '../context';
import { Lines, paragraph } from '../widgets/lines';
import { errorLines } from '../widgets/states';

function Crashed({ error }: { error: RsctlError }) {
  const display = useDisplay();
  const { width } = usePane();
  const title = paragraph(display.t('This screen could not be drawn. The others still work.'), width);
  return <Lines lines={[[], ...title, [], ...errorLines(error, display, width)]} />;
}

/** Keeps one broken screen from taking the UI, and the jobs that it follows, with it. */
export class Boundary extends Component<{ children: ReactNode }, { error?: RsctlError }> {
  override state: { error?: RsctlError } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error: asRsctlError(error) };
  }

  override render() {
    return this.state.error ? <Crashed error={this.state.error} /> : this.props.children;
  }
}
