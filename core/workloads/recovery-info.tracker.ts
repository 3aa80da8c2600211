import { jobInfoTracker } from './job-info.tracker';

export default jobInfoTracker('RECOVERY');
