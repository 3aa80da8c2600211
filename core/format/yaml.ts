import { ExactInteger } from '#core/base/json';
import { escapeControls } from '#core/base/text';

/** Loads the library, and gives a function that writes YAML which is safe for a terminal. */
export async function yamlWriter(): Promise<(value: unknown) => string> {
  const { stringify } = await import('#core/base/files/yaml-library');
  // Version 1.1 also quotes words such as "no" and times, which older parsers would not leave as text.
  return (value) =>
    escapeControls(
      stringify(
        value,
        (_, inner: unknown) => (inner instanceof ExactInteger ? BigInt(String(inner)) : inner),
        {
          version: '1.1',
          lineWidth: 0,
          aliasDuplicateObjects: false,
        },
      ),
    );
}
