-- For WirePlumber 0.4. The tests leave the machine's own devices alone, and have no session bus.
for _, monitor in ipairs({ alsa_monitor, v4l2_monitor, libcamera_monitor }) do
  monitor.enable = function() end
end
default_access.properties["enable-flatpak-portal"] = false
