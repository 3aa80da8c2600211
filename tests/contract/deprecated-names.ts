export const STILL_USED = {};
