import { Link } from "react-router";
import { countOf } from "../../../kit/format.ts";
import { client } from "../client.ts";
import { ListSearch, PageHeader, Pager, TableHead } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { useAddress } from "../parts/use-address.ts";

export function CustomersPage() {
  const { q, page } = useAddress();
  return (
    <>
      <PageHeader title="Customers" />
      <search className="filters" aria-label="Filters">
        <ListSearch label="Search customers" />
      </search>
      <Loaded query={client.useQuery("customers", { q, page }, { keepPrevious: true })}>
        {({ rows, total, page }) =>
          total === 0 ? (
            <Empty title="No customer matches">Search by name or by domain.</Empty>
          ) : (
            <>
              <div className="scroll" key={page}>
                <table className="table" aria-label="Customers">
                  <TableHead
                    columns={{ Customer: undefined, Domain: undefined, "Open issues": 110, "All issues": 110 }}
                  />
                  <tbody>
                    {rows.map(({ id, name, domain, openCount, issueCount }) => (
                      <tr key={id}>
                        <td>
                          <Link className="row-link" to={`/issues?customer=${id}`}>
                            {name}
                          </Link>
                        </td>
                        <td className="muted">{domain}</td>
                        <td>{openCount}</td>
                        <td>{issueCount}</td>
                      </tr>
                    ))}
                  </tbody>
                </table>
              </div>
              <Pager {...{ page, total }}>{countOf(total, "customer")}</Pager>
            </>
          )
        }
      </Loaded>
    </>
  );
}
