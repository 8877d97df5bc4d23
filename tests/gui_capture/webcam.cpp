#include "tests/gui_capture/webcam.h"

#include <gst/base/gstpushsrc.h>

#include <mutex>
#include <stdexcept>
#include <thread>
#include <vector>

#include "platform/pictures/encode.h"

namespace sleuth {

// Shared with the device and its sources, which Qt may keep after the camera is unplugged.
struct Webcam::State {
  std::mutex mutex;
  std::string jpeg;
  std::string mode;
  Fault fault = Fault::kNone;
  GstDevice* device = nullptr;
};

namespace {

using SharedState = std::shared_ptr<Webcam::State>;

constexpr int kWidthPx = 1280;
constexpr int kHeightPx = 720;
constexpr const char* kModes =
    "video/x-raw, format=YUY2, width=1280, height=720, framerate=5/1;"
    "video/x-h264, width=1280, height=720, framerate=30/1;"
    "image/jpeg, width=1280, height=720, framerate=30/1";
constexpr const char* kProviderName = "standinwebcams";
constexpr const char* kStateKey = "webcam-state";

std::vector<GstDevice*> plugged_in;
GstDeviceProvider* watching = nullptr;  // Once Qt has started it.

void attachState(gpointer object, const SharedState& state) {
  g_object_set_data_full(G_OBJECT(object), kStateKey, new SharedState(state),
                         [](gpointer kept) { delete static_cast<SharedState*>(kept); });
}

const SharedState& stateOf(gpointer object) {
  return *static_cast<SharedState*>(g_object_get_data(G_OBJECT(object), kStateKey));
}

// A GObject type that adds no fields, and overrides what `SetUpClass` assigns.
template <typename Instance, typename Class, void (*SetUpClass)(Class*)>
GType subtype(GType parent, const char* name) {
  static const GType kType = g_type_register_static_simple(
      parent, name, sizeof(Class), [](gpointer type, gpointer) { SetUpClass(static_cast<Class*>(type)); },
      sizeof(Instance), nullptr, GTypeFlags{});
  return kType;
}

// As with Video4Linux, a camera that is in use opens, and then refuses to be given a mode.
gboolean setMode(GstBaseSrc* source, GstCaps* caps) {
  Webcam::State& state = *stateOf(source);
  const std::scoped_lock lock(state.mutex);
  if (state.fault == Webcam::Fault::kHeldByAnother) {
    GST_ELEMENT_ERROR(source, RESOURCE, BUSY, (nullptr), (nullptr));
    return FALSE;
  }
  state.mode = gst_structure_get_name(gst_caps_get_structure(caps, 0));
  return TRUE;
}

gboolean switchOff(GstBaseSrc* source) {
  Webcam::State& state = *stateOf(source);
  const std::scoped_lock lock(state.mutex);
  state.mode.clear();
  return TRUE;
}

GstFlowReturn nextFrame(GstPushSrc* source, GstBuffer** frame) {
  // Slower than it claims, to spare the machine.
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  Webcam::State& state = *stateOf(source);
  const std::scoped_lock lock(state.mutex);
  if (state.fault == Webcam::Fault::kLooseCable) return GST_FLOW_ERROR;
  const std::string bytes =
      state.mode == "image/jpeg" ? state.jpeg : std::string(2UL * kWidthPx * kHeightPx, 0);
  *frame = gst_buffer_new_memdup(bytes.data(), bytes.size());
  return GST_FLOW_OK;
}

void setUpSource(GstPushSrcClass* type) {
  GstElementClass* element = &type->parent_class.parent_class;
  gst_element_class_set_static_metadata(element, "Stand-in webcam", "Source/Video", "For tests", "Sleuth");
  g_autoptr(GstCaps) modes = gst_caps_from_string(kModes);
  gst_element_class_add_pad_template(element,
                                     gst_pad_template_new("src", GST_PAD_SRC, GST_PAD_ALWAYS, modes));
  type->parent_class.set_caps = setMode;
  type->parent_class.stop = switchOff;
  type->create = nextFrame;
}

void setUpDevice(GstDeviceClass* type) {
  type->create_element = [](GstDevice* device, const gchar* name) {
    const GType source_type =
        subtype<GstPushSrc, GstPushSrcClass, setUpSource>(GST_TYPE_PUSH_SRC, "StandInSource");
    auto* source = GST_BASE_SRC(g_object_new(source_type, "name", name, "do-timestamp", TRUE, nullptr));
    gst_base_src_set_live(source, TRUE);
    gst_base_src_set_format(source, GST_FORMAT_TIME);
    attachState(source, stateOf(device));
    return GST_ELEMENT(source);
  };
}

void setUpProvider(GstDeviceProviderClass* type) {
  gst_device_provider_class_set_static_metadata(type, "Stand-in webcams", "Source/Video", "For tests",
                                                "Sleuth");
  type->start = [](GstDeviceProvider* provider) -> gboolean {
    watching = provider;
    for (GstDevice* device : plugged_in) gst_device_provider_device_add(provider, device);
    return TRUE;
  };
}

gboolean registerProvider(GstPlugin* plugin) {
  return gst_device_provider_register(plugin, kProviderName, GST_RANK_PRIMARY,
                                      subtype<GstDeviceProvider, GstDeviceProviderClass, setUpProvider>(
                                          GST_TYPE_DEVICE_PROVIDER, "StandInProvider"));
}

}  // namespace

void Webcam::replaceTheMachines() {
  if (gst_is_initialized() != FALSE) return;
  // With no registry, GStreamer has only the plug-ins that are loaded here, which are what Qt's camera needs.
  g_setenv("GST_REGISTRY_DISABLE", "yes", TRUE);
  gst_init(nullptr, nullptr);
  for (const std::string name : {"coreelements", "jpeg", "videoconvertscale", "videotestsrc"}) {
    const std::string file = GSTREAMER_PLUGINS "/libgst" + name + ".so";
    g_autoptr(GstPlugin) plugin = gst_plugin_load_file(file.c_str(), nullptr);
    if (plugin == nullptr) throw std::runtime_error("Cannot load " + file);
  }
  gst_plugin_register_static(GST_VERSION_MAJOR, GST_VERSION_MINOR, kProviderName, "Webcams for tests",
                             registerProvider, "1", GST_LICENSE_UNKNOWN, "sleuth", "Sleuth", "Sleuth");
}

Webcam::Webcam(const char* name) : state_(std::make_shared<State>()) {
  show(cv::Mat3b(kHeightPx, kWidthPx, cv::Vec3b(70, 100, 140)));
  g_autoptr(GstCaps) modes = gst_caps_from_string(kModes);
  state_->device = GST_DEVICE(g_object_ref_sink(
      g_object_new(subtype<GstDevice, GstDeviceClass, setUpDevice>(GST_TYPE_DEVICE, "StandInDevice"),
                   "display-name", name, "device-class", "Video/Source", "caps", modes, nullptr)));
  attachState(state_->device, state_);
  plugged_in.push_back(state_->device);
  if (watching != nullptr) gst_device_provider_device_add(watching, state_->device);
}

Webcam::~Webcam() {
  setFault(Fault::kLooseCable);
  std::erase(plugged_in, state_->device);
  if (watching != nullptr) gst_device_provider_device_remove(watching, state_->device);
  gst_object_unref(state_->device);
}

void Webcam::show(const cv::Mat3b& bgr) {
  const std::scoped_lock lock(state_->mutex);
  state_->jpeg = encodeJpeg(bgr, 85);
}

void Webcam::setFault(Fault fault) {
  const std::scoped_lock lock(state_->mutex);
  state_->fault = fault;
}

std::string Webcam::mode() const {
  const std::scoped_lock lock(state_->mutex);
  return state_->mode;
}

}  // namespace sleuth
