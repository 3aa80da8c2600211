export const ZERO_UUID = '00000000-0000-0000-0000-000000000000';

export const isUuid = (text: string) => /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
