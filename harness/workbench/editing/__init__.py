"""What an editor of rules needs while they are being typed. The studio is a view of these."""
