import { DAY, iso } from '#core/base/clock';
import { userFiles } from '../../estate/downloads';
import { CONTACTS, EVENTS } from '../../estate/outlook';
import { connection, contains, definePart, found, snapshotsOf, stableUuid, workloadById } from '../../kit';
import type { Context } from '../../kit';
import { workloadIn, type InOrg } from './restores';

const SITE_PARTS = [
  ['Campaigns', 'LIBRARY'],
  ['Suppliers', 'LIST'],
] as const;

interface Keyword {
  searchKeywordFilter?: { searchKeyword: string };
}

const newestIn = (context: Context, args: InOrg) =>
  snapshotsOf(context.world, workloadIn(context, args))[0]?.id;

const matching = <Row extends { name: string }>(rows: Row[], filter?: Keyword) =>
  rows.filter(({ name }) => contains(name, filter?.searchKeywordFilter?.searchKeyword ?? ''));

export default definePart({
  queries: {
    snappableEventSearch(args: InOrg & { calendarSearchFilter?: Keyword }, context) {
      const snapshotId = newestIn(context, args);
      return connection(matching(EVENTS, args.calendarSearchFilter), args, (event) => ({
        ...event,
        __typename: 'O365CalendarEvent',
        startDateTime: iso(context.world.anchor - event.daysAgo * DAY),
        snapshotId,
      }));
    },
    snappableContactSearch(args: InOrg & { contactsSearchFilter?: Keyword }, context) {
      const snapshotId = newestIn(context, args);
      return connection(matching(CONTACTS, args.contactsSearchFilter), args, (contact) => ({
        ...contact,
        __typename: 'O365Contact',
        snapshotId,
      }));
    },
    sharepointSiteSearch(args: InOrg & { siteFid: string }, context) {
      const snapshotId = newestIn(context, { ...args, snappableFid: args.siteFid });
      return connection([...SITE_PARTS], args, ([name, objectType]) => ({
        __typename: 'O365FullSpDescendant',
        fid: stableUuid('site part', args.siteFid, name),
        sharepointId: `sp-${name.toLowerCase()}`,
        name,
        objectType,
        modifiedTime: iso(context.world.anchor - 5 * DAY),
        snapshotId,
        o365QuarantineInfo: { isQuarantined: false, containsQuarantinedFiles: false },
      }));
    },
    decryptExportUrl(args: { workloadFid: string; exportUrlSpecsEnc: string }, { world }) {
      const { name } = workloadById(world, args.workloadFid);
      const known = userFiles(world).find(
        (one) => one.id === args.exportUrlSpecsEnc && one.name === `${name}.pst`,
      );
      const file = found(known, 'Export', args.exportUrlSpecsEnc);
      return { blobName: `${file.id}/${file.name}`, blobSasUri: `/file-downloads/${file.id}` };
    },
  },
});
