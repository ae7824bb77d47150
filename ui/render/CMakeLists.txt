modescope_add_layer(MOC
    SOURCES figure_export.cpp figure_layout.cpp figure_painter.cpp figure_view.cpp scales.cpp theme.cpp
    PUBLIC modescope_present Qt6::Widgets
    PRIVATE Qwt Qt6::Svg)
