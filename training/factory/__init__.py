"""The data factory: it breaks working projects, runs the real tools, and labels each failure by what fixed it."""
