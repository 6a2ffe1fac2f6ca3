"""What an operator should know about a document before travellers are answered from it."""
