package mocktools

import (
	"maps"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
)

const findOrder = "database.list_orders gives a customer's orders"

func databaseTools() []tool {
	orderID := required("order_id", agentcore.TypeText, "The order's id.")
	return []tool{{
		name: "database.get_customer", description: "Look up a customer by id or by email address.",
		params: []param{
			optional("customer_id", agentcore.TypeText, "The customer's id."),
			optional("email", agentcore.TypeEmail, "The customer's address, in place of the id."),
		},
		run: getCustomer,
	}, {
		name: "database.list_orders", description: "List a customer's orders.",
		params: []param{required("customer_id", agentcore.TypeText, "An id from database.get_customer.")},
		run:    listOrders,
	}, {
		name: "database.get_order", description: "Get one order.",
		params: []param{orderID}, run: getOrder,
	}, {
		name: "database.update_address", description: "Change where an order goes. Refused once it is shipped, delivered or cancelled.",
		params: []param{orderID, required("address", agentcore.TypeText, "The whole new address.")},
		writes: true, run: updateAddress,
	}}
}

func getCustomer(e env, args object) outcome {
	if (args["customer_id"] == nil) == (args["email"] == nil) {
		return invalid("give either customer_id or email")
	}
	field, wanted := "id", text(args, "customer_id")
	if wanted == "" {
		field, wanted = "email", text(args, "email")
	}
	for _, customer := range e.World.Records("customers") {
		if value.Same(customer[field], wanted) {
			return answer(customer)
		}
	}
	return notFound("customer", wanted, "check the spelling with the user")
}

func listOrders(e env, args object) outcome {
	id := text(args, "customer_id")
	if _, known := e.World.Record("customers", id); !known {
		return notFound("customer", id, "database.get_customer gives the id for an email address")
	}
	orders := where(e.World.Records("orders"), func(order object) bool { return text(order, "customer_id") == id })
	return listing(pick(args, "customer_id"), "orders", orders)
}

func getOrder(e env, args object) outcome {
	order, found := e.World.Record("orders", text(args, "order_id"))
	if !found {
		return notFound("order", text(args, "order_id"), findOrder)
	}
	return answer(order)
}

func updateAddress(e env, args object) outcome {
	found := getOrder(e, args)
	if found.Error != nil {
		return found
	}
	order := maps.Clone(found.Result)
	for _, final := range []string{"shipped", "delivered", "cancelled"} {
		if value.Same(order["status"], final) {
			return agentcore.Failure("refused", "order "+text(order, "id")+" is "+final+", so its address cannot change; tell the user")
		}
	}
	order["address"] = args["address"]
	return answer(order, agentcore.Change{Collection: "orders", ID: text(order, "id"), Record: order})
}
