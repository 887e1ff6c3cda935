"""What an operator needs: readiness, metrics, clean-up, backup."""
