import { buildSchema } from 'graphql';
import { expect, it } from 'vitest';
import { forbidden } from '#demo/kit';
import { connect } from './support';

const secret = () => {
  throw forbidden('No');
};
const pet = ({ name }) => ({ __typename: 'Cat', __implements: ['Pet'], name, secret });
const parts = [{ queries: { pet } }];

it('walks aliases, variables and fragments, and keeps partial data', async () => {
  const { graphql } = await connect({ parts });
  const { json } = await graphql(`
    query ($n: String = "Tom") {
      p: pet(name: $n) {
        ...F
        ... on Dog {
          bark
        }
      }
    }
    fragment F on Pet {
      name
      age
      secret
    }
  `);
  expect(json.data).toEqual({ p: { name: 'Tom', age: null, secret: null } });
  expect(json.errors).toMatchObject([{ path: ['p', 'secret'], extensions: { code: 403 } }]);
  expect(await graphql('{ nothing }')).toMatchObject({ status: 400, json: { code: 400 } });
});

it('reports what a schema rejects', async () => {
  const schema = buildSchema('type Query { pet: Cat } type Cat { age: Int! }');
  const { graphql, violations } = await connect({ parts, schema });
  await graphql('{ pet { age } }');
  await graphql('{ pet { bark } }');
  expect(violations.splice(0)).toEqual([expect.stringContaining('Cat.age'), expect.stringContaining('bark')]);
});

it('turns away a wrong secret and an expired token', async () => {
  const { graphql, signIn, clock } = await connect();
  expect(await signIn('wrong')).toMatchObject({ status: 401, json: { code: 401 } });
  const { access_token: token, expires_in: seconds } = (await signIn()).json;
  await clock.sleep(seconds * 1000);
  expect(await graphql('{ __typename }', {}, token)).toMatchObject({ status: 401, json: { code: 16 } });
});
