"""What a record means, as published and as corrected. The only reader of notes."""
