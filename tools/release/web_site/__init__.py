"""The parts of the web edition's build. `page` holds the JavaScript that it ships."""
