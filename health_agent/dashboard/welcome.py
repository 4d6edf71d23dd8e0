"""What stands in for a page until there is data."""

import streamlit as st

from health_agent.app import App
from health_agent.dashboard.folders import switch_folder
from health_agent.dashboard.importing import show_importer
from health_agent.dashboard.nudging import FIRST_RUN

HOW_TO_EXPORT = """
1. On your iPhone, open **Health** and tap your picture at the top.
2. Tap **Export All Health Data** at the bottom. It takes a few minutes.
3. Send **export.zip** to this computer, by AirDrop for example. There is no need to unzip it.
"""


def has_data(app: App) -> bool:
    with app.history() as history:
        return bool(history.coverage or len(history.sessions))


def welcome_unless_there_is_data(app: App) -> None:
    if has_data(app):
        return
    st.session_state[FIRST_RUN] = True
    st.title("Welcome to Health Agent", anchor=False)
    st.write("See what you really burn and which way your weight is going. Your files stay on this computer.")
    own, demo = st.columns([2, 1], gap="medium")
    with own.container(border=True):
        st.subheader("Bring your data", anchor=False)
        st.markdown(HOW_TO_EXPORT)
        show_importer(app)
    with demo.container(border=True):
        st.subheader("Or look around first", anchor=False)
        st.write("The demo is two years of a made-up person. It is kept apart from your own data.")
        if st.button("Open the demo", type="primary"):
            with st.spinner("Making two years of data"):
                switch_folder(demo=True)
    st.stop()
