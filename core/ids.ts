export const ZERO_UUID = '00000000-0000-0000-0000-000000000000';

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const WHOLE_UUID = new RegExp(`^${UUID}$`, 'i');

export const isUuid = (text: string) => WHOLE_UUID.test(text);

export const uuidsIn = (text: string): string[] => text.match(new RegExp(UUID, 'gi')) ?? [];
