name: calls
