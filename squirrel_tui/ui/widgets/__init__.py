"""The parts that screens are built from: attributes go down to them, messages come up."""
