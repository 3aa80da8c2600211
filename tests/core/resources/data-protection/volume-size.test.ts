import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf } from '#core/resources/data-protection/managed-volume/inputs';

const UNITS = {
  MB: 10n ** 6n,
  GB: 10n ** 9n,
  TB: 10n ** 12n,
  PB: 10n ** 15n,
  MiB: 2n ** 20n,
  GiB: 2n ** 30n,
  TiB: 2n ** 40n,
  PiB: 2n ** 50n,
};
const unit = fc.constantFrom(...Object.keys(UNITS));

test('a size is exact in any case and spacing, or refused where a number could not hold it', () => {
  fc.assert(
    fc.property(
      fc.bigInt(1n, 99_999n),
      unit,
      fc.constantFrom('', ' '),
      fc.boolean(),
      (count, name, gap, isLower) => {
        const text = `${count}${gap}${isLower ? name.toLowerCase() : name}`;
        const exact = count * UNITS[name];
        if (exact > Number.MAX_SAFE_INTEGER) expect(() => bytesOf(text)).toThrow('is not a size');
        else expect(BigInt(bytesOf(text))).toBe(exact);
      },
    ),
  );
});

test('a fraction comes to within a byte', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 799 }), unit, (hundredths, name) => {
      const error =
        BigInt(bytesOf(`${(hundredths / 100).toFixed(2)}${name}`)) -
        (BigInt(hundredths) * UNITS[name]) / 100n;
      expect(Math.abs(Number(error))).toBeLessThanOrEqual(1);
    }),
  );
});

test('what is not one positive number with a unit is refused', () => {
  const amount = fc.constantFrom('', '0', '0.0', '-1', '1,5', '1e3', '0x10', '1.2.3', '1 2', 'Infinity');
  const wrong = fc.oneof(
    fc.tuple(amount, unit),
    fc.tuple(fc.nat(), fc.constantFrom('', 'B', 'G', 'Gi', 'KB', 'GBs', 'GB 1')),
  );
  fc.assert(
    fc.property(wrong, (parts) => void expect(() => bytesOf(parts.join(''))).toThrow('is not a size')),
  );
});
