import type { WorkloadType } from '../declaration/workload-type';
import { cloudType } from '../kit/cloud';

export default [
  {
    ...cloudType,
    objectType: 'AWS_NATIVE_DYNAMODB_TABLE',
    word: 'dynamodb',
    segment: 'aws/dynamodb/tables',
    label: 'DynamoDB table',
    also: ['AWSDynamoDB', 'AWS_DYNAMODB_TABLE'],
    area: ['aws/dynamodb', 'DynamoDB tables'],
    slaType: 'AWS_DYNAMODB_OBJECT_TYPE',
  },
] satisfies WorkloadType[];
