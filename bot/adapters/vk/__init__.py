"""The VK adapter: the only code that imports vk_api."""
