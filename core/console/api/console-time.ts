import { MINUTE, SECOND, type Clock } from '#core/base/clock';
import { RsctlError } from '#core/base/errors';

/** A smaller difference changes no range or age that anyone asks for. */
const TOLERANCE = MINUTE;
const HINT = "Set this machine's date and time, as with NTP.";

/** The console's clock, as the `Date` of its replies shows it. */
export class ConsoleTime {
  /** Whether the clocks have been compared as far as they can be. */
  isChecked: boolean;
  /** Ours, or the console's where ours is off. */
  readonly clock: Clock;
  /** How far the console is ahead of us. */
  private skew = 0;

  constructor(
    private readonly own: Clock,
    private readonly warn: (message: string) => void,
  ) {
    this.isChecked = !own.mayBeWrong;
    this.clock = {
      ...own,
      now: () => (this.isOff ? this.now() : own.now()),
      ticks: () => own.ticks(),
      sleep: (milliseconds, signal) => own.sleep(milliseconds, signal),
    };
  }

  get isOff(): boolean {
    return Math.abs(this.skew) > TOLERANCE;
  }

  now(): number {
    return this.own.now() + this.skew;
  }

  /** A date is cut to the second and written some time during the exchange, so it only bounds the skew. */
  hear(date: string | undefined, took: number): void {
    this.isChecked = true;
    const least = Date.parse(date ?? '') - this.own.now();
    if (!this.own.mayBeWrong || Number.isNaN(least)) return;
    const wasOff = this.isOff;
    this.skew = Math.round(Math.min(Math.max(this.skew, least), least + SECOND + took));
    if (this.isOff && !wasOff) this.warn(`${this.difference()} Times go by the console's clock. ${HINT}`);
  }

  /** For a reply to a question that was put by our own clock. */
  refusal(): RsctlError {
    return new RsctlError('failed', `${this.difference()} The wrong period was asked for.`, { hint: HINT });
  }

  private difference(): string {
    const minutes = Math.round(Math.abs(this.skew) / MINUTE);
    const size = minutes < 60 ? `${minutes}m` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
    return `This machine's clock is ${size} ${this.skew > 0 ? 'behind' : 'ahead of'} the console's.`;
  }
}
