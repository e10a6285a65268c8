# A shop's report: what customers in one region bought of one category in one
# year, by the supplier's country.
#   luoshu plan joins examples/query.yaml
title: Sales by supplier country

# In the order that the query lists them. Rows are those left by its WHERE clause.
tables:
  - {name: order_lines, rows: 6000000}
  - {name: orders, rows: 450000}                       # one year, of 1500000
  - {name: customers, rows: 150000}
  - {name: suppliers, rows: 10000}
  - {name: home, table: countries, rows: 25}           # two aliases of one table
  - {name: origin, table: countries, rows: 25}
  - {name: regions, rows: 1}                           # one of 5
  - {name: products, rows: 1300}                       # one category, of 200000

# Selectivity is the share of all pairs of rows that match. For a foreign key it
# is 1 over the rows of the table that it refers to, before any filter.
joins:
  - {tables: [order_lines, orders], columns: [order_id, id], selectivity: 1/1500000}
  - {tables: [order_lines, products], columns: [product_id, id], selectivity: 1/200000}
  - {tables: [order_lines, suppliers], columns: [supplier_id, id], selectivity: 1/10000}
  - {tables: [orders, customers], columns: [customer_id, id], selectivity: 1/150000}
  - {tables: [customers, home], columns: [country_id, id], selectivity: 1/25}
  - {tables: [suppliers, origin], columns: [country_id, id], selectivity: 1/25}
  - {tables: [home, regions], columns: [region_id, id], selectivity: 1/5}

# Each table comes somewhere before the next one in its list.
before:
  - [suppliers, origin]
