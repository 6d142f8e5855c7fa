"""Drawing and Photofit on phones and on the console."""
