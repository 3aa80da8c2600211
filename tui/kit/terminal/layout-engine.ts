import { loadYoga } from 'yoga-layout/load';

// The build gives Ink this in place of yoga-layout, whose top-level await a CommonJS bundle cannot hold.
const yoga = {};
let loading: Promise<object> | undefined;

export default yoga;

/** Must have resolved before Ink renders. */
export const loadLayoutEngine = () => (loading ??= loadYoga().then((loaded) => Object.assign(yoga, loaded)));
