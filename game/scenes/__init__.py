"""The screens. Each module or package here names its own as SCREEN."""
