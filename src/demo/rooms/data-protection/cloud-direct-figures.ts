import { DAY, iso } from '#core/base/clock';
import { sum } from '#core/base/collections';
import { NO_SLA } from '../../estate/workloads';
import { definePart, requires, type Context } from '../../kit';

const FILE_BYTES = 2_000_000;

function figures(context: Context) {
  requires(context, 'VIEW_INVENTORY');
  const shares = [...context.world.workloads.values()].filter(({ objectType }) =>
    objectType.startsWith('CLOUD_DIRECT'),
  );
  const kept = shares.filter(({ slaId }) => slaId !== NO_SLA);
  const bytesOf = (some: typeof shares) => sum(some.map(({ logicalBytes }) => logicalBytes));
  return { all: shares.length, kept: kept.length, allBytes: bytesOf(shares), keptBytes: bytesOf(kept) };
}

export default definePart({
  queries: {
    ncdObjectProtectionStatus(_, context) {
      const { all, kept, allBytes, keptBytes } = figures(context);
      return {
        averageFileSize: FILE_BYTES,
        files: { protected: Math.round(keptBytes / FILE_BYTES) },
        shares: { protected: kept, notProtected: all - kept, totalSizeInBytes: allBytes },
      };
    },
    ncdFrontEndCapacity: (_, context) => ({ backupFetb: figures(context).keptBytes, archiveFetb: 0 }),
    ncdBackEndCapacity: (_, context) => ({ usageInBytes: Math.round(figures(context).keptBytes * 0.7) }),
    allNcdSlaComplianceData: (_, context) =>
      [2, 1, 0].map((days) => ({
        timestamp: iso(context.world.anchor - days * DAY),
        jobsPassing: figures(context).kept,
        jobsFailing: 0,
      })),
  },
});
