// Written by `npm run generate`. Do not edit.
import activeDirectory from './types/active-directory/index';
import azureBlob from './types/azure-blob/index';
import azureDisk from './types/azure-disk/index';
import azurePostgres from './types/azure-postgres';
import azureSql from './types/azure-sql/index';
import azureVm from './types/azure-vm/index';
import bigquery from './types/bigquery';
import cassandra from './types/cassandra/index';
import cloudDirect from './types/cloud-direct/index';
import cloudSql from './types/cloud-sql';
import db2 from './types/db2/index';
import devops from './types/devops/index';
import dynamodb from './types/dynamodb';
import ebs from './types/ebs/index';
import ec2 from './types/ec2/index';
import entraId from './types/entra-id/index';
import exchange from './types/exchange/index';
import fileset from './types/fileset/index';
import fusionCompute from './types/fusion-compute/index';
import gce from './types/gce/index';
import gcpDisk from './types/gcp-disk/index';
import glue from './types/glue/index';
import hana from './types/hana/index';
import hyperv from './types/hyperv/index';
import kubernetes from './types/kubernetes/index';
import listed from './types/listed';
import m365 from './types/m365/index';
import managedVolume from './types/managed-volume/index';
import mongodb from './types/mongodb/index';
import mssql from './types/mssql/index';
import mysql from './types/mysql/index';
import nutanix from './types/nutanix/index';
import openstack from './types/openstack/index';
import oracle from './types/oracle/index';
import postgres from './types/postgres/index';
import proxmox from './types/proxmox/index';
import rds from './types/rds/index';
import s3 from './types/s3/index';
import saasApps from './types/saas-apps';
import vapp from './types/vapp/index';
import volumeGroup from './types/volume-group/index';
import vsphere from './types/vsphere/index';
import type { WorkloadType } from './declaration/workload-type';

export const TYPE_MODULES: WorkloadType[][] = [
  activeDirectory,
  azureBlob,
  azureDisk,
  azurePostgres,
  azureSql,
  azureVm,
  bigquery,
  cassandra,
  cloudDirect,
  cloudSql,
  db2,
  devops,
  dynamodb,
  ebs,
  ec2,
  entraId,
  exchange,
  fileset,
  fusionCompute,
  gce,
  gcpDisk,
  glue,
  hana,
  hyperv,
  kubernetes,
  listed,
  m365,
  managedVolume,
  mongodb,
  mssql,
  mysql,
  nutanix,
  openstack,
  oracle,
  postgres,
  proxmox,
  rds,
  s3,
  saasApps,
  vapp,
  volumeGroup,
  vsphere,
];
