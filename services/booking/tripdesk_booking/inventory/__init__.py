"""What is for sale: cities, products, rates and stock."""
