import { definePart } from '../../kit';

export default definePart({ queries: { deploymentVersion: () => 'v20260112-27' } });
